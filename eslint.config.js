import js from "@eslint/js";
import globals from "globals";

export default [
    { ignores: ["build*/"] },
    js.configs.recommended,
    {
        rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" },
        languageOptions: { globals: globals.browser },
    },
    {
        files: ["web/**/*.js"],
        rules: {
            "no-restricted-properties": [
                "error",
                ...["innerHTML", "outerHTML", "insertAdjacentHTML"].map((property) => (
                    { property, message: "Text from a file or a link must stay text." }
                )),
            ],
        },
    },
    { files: ["tests/**", "bench/**"], languageOptions: { globals: globals.node } },
];
