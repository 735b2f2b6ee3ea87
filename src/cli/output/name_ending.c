#include "cli/output/name_ending.h"

#include <string.h>

#include "base/numeric.h"
#include "cli/errors.h"

static const char *const PICTURE_FORMATS[] = {"svg", "png", "pdf", "html"};
static const char JSON_ENDINGS[] = "json jsonl ndjson";

// The endings that promise something other than plain text.
static const struct {
    const char *endings, *advice;
} FORMATS[] = {
    {"svg png html htm xhtml svgz pdf ps eps dvi tex tikz gif jpg jpeg jxl webp avif heic bmp tif "
     "tiff ico ppm pgm pbm apng emf wmf mp4 mov avi webm mkv doc docx odt rtf ppt pptx odp epub",
     "'hardplay show' draws .svg, .png, .pdf and .html"},
    {JSON_ENDINGS, "--json writes JSON"},
    {"csv", "--json writes data, and --csv a table, in the commands that have one"},
    {"tsv xls xlsx ods xml yaml yml toml parquet npy npz pkl pickle mat h5 hdf5 db sqlite",
     "the format that hardplay has for data is that of --json"},
    {"gz tgz bz2 xz zst lz4 zip 7z rar tar", "to compress it, pipe it to a program such as gzip"},
    {"fumen", "'hardplay solve --fumen' writes a fumen"},
};

// Returns what follows the last dot of the file's name, or "".
static const char *ending_of(const char *path) {
    const char *dot = path ? strrchr(path, '.') : NULL;
    return dot && !strchr(dot, '/') ? dot + 1 : "";
}

const char *picture_format_of(const char *path) {
    for (size_t i = 0; i < COUNT_OF(PICTURE_FORMATS); i++)
        if (span_is(span_of(ending_of(path)), PICTURE_FORMATS[i]))
            return PICTURE_FORMATS[i];
    return NULL;
}

static bool is_written(const char *ending, const Arguments *arguments, bool draws_pictures) {
    if (draws_pictures && picture_format_of(arguments->output))
        return true;
    if (arguments->json)
        return span_is_among(span_of(ending), JSON_ENDINGS);
    if (arguments_ask_for_csv(arguments))
        return span_is(span_of(ending), "csv");
    return arguments->foreign_format && span_is(span_of(ending), arguments->foreign_format);
}

void warn_of_misleading_name(const Arguments *arguments, bool draws_pictures) {
    const char *ending = ending_of(arguments->output);
    if (is_written(ending, arguments, draws_pictures))
        return;
    for (size_t i = 0; i < COUNT_OF(FORMATS); i++)
        if (span_is_among(span_of(ending), FORMATS[i].endings))
            report_message("warning: %s will hold %s, and not the format .%s; %s",
                           arguments->output, arguments->json ? "JSON" : "plain text", ending,
                           FORMATS[i].advice);
}
