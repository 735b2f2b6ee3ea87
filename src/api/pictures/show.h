// Reads the options that several calls which draw have in common. The results borrow from `given`.
#ifndef HP_API_PICTURES_SHOW_H
#define HP_API_PICTURES_SHOW_H

#include "api/options.h"
#include "render/options.h"

bool read_picture_detail(const Keys *given, PictureDetail *detail, hp_error *error);
bool read_show_options(const Keys *given, ShowOptions *options, hp_error *error);

#endif
