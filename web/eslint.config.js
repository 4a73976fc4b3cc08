// Run from the repository's root, so that it also reaches the JavaScript that the binary ships.
import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

export default defineConfig(
  globalIgnores(["web/dist", "web/src/api/schema.ts", "web/test-results"]),
  js.configs.recommended,
  { files: ["**/*.{js,cjs}"], languageOptions: { globals: globals.node }, rules: { eqeqeq: "error" } },
  // A starter declares what the learner is yet to use.
  { files: ["src/language/starters/*.js", "problems/*/starter.js"], rules: { "no-unused-vars": "off" } },
  {
    files: ["web/**/*.{ts,tsx}"],
    extends: [typescript.configs.strictTypeChecked],
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
  },
);
