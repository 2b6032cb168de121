import js from "@eslint/js";

export default [
  js.configs.recommended,
  // The type checker knows which names exist.
  { rules: { "no-undef": "off", curly: "error", eqeqeq: "error", "prefer-const": "error" } },
  // The page's files are joined into one script, so they share their top-level names.
  { files: ["src/report/page/*.js"], languageOptions: { sourceType: "script" } },
];
