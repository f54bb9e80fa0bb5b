import js from "@eslint/js";
import globals from "globals";

const withoutDocument = ["rules", "marking", "plan", "wording", "words", "session", "pack", "viewport"];

/** What `webScriptFor` in app/common/web/script.h cannot join or translate. */
const unjoinable = [
    "ImportDefaultSpecifier",
    "ImportNamespaceSpecifier",
    "ImportExpression",
    "ExportDefaultDeclaration",
    "ExportAllDeclaration",
    "ExportSpecifier",
    "ExportNamedDeclaration > VariableDeclaration[kind!='const']",
    "TemplateElement[value.raw=/\\n/]",
    "CallExpression[callee.name='qsTr']:not([arguments.0.raw=/^\"[^\\\\]*\"$/])",
];

export default [
    js.configs.recommended,
    {
        rules: {
            eqeqeq: "error",
            indent: ["error", 4],
            "max-len": ["error", 120],
            "no-shadow": "error",
            "no-var": "error",
            "prefer-const": "error",
            quotes: ["error", "double", { avoidEscape: true }],
            semi: "error",
        },
    },
    {
        files: ["resources/web/**/*.js"],
        rules: {
            "no-restricted-properties": ["error", { property: "innerHTML" }, { property: "insertAdjacentHTML" }],
            "no-restricted-syntax": ["error", ...unjoinable],
        },
    },
    {
        files: ["resources/web/**/*.js"],
        ignores: withoutDocument.map((name) => `**/${name}.js`),
        languageOptions: { globals: globals.browser },
    },
    {
        // Some of their functions are run in the page, where `modules` has the exports of its script.
        files: ["tests/web/**/*.js"],
        languageOptions: { globals: { ...globals.node, ...globals.browser, modules: "readonly" } },
    },
];
