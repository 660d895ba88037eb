export const id = 6357;
export const ids = [6357];
export const modules = {

/***/ 26357:
/***/ ((__unused_webpack_module, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   compileSchema: () => (/* binding */ compileSchema)
/* harmony export */ });
/* harmony import */ var ajv__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(42463);
/* harmony import */ var ajv__WEBPACK_IMPORTED_MODULE_2___default = /*#__PURE__*/__webpack_require__.n(ajv__WEBPACK_IMPORTED_MODULE_2__);
/* harmony import */ var ajv_formats_dist_formats_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(10779);
/* harmony import */ var ajv_dist_2019_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(60878);
/* harmony import */ var ajv_dist_2019_js__WEBPACK_IMPORTED_MODULE_3___default = /*#__PURE__*/__webpack_require__.n(ajv_dist_2019_js__WEBPACK_IMPORTED_MODULE_3__);
/* harmony import */ var ajv_dist_2020_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(52210);
/* harmony import */ var ajv_dist_2020_js__WEBPACK_IMPORTED_MODULE_4___default = /*#__PURE__*/__webpack_require__.n(ajv_dist_2020_js__WEBPACK_IMPORTED_MODULE_4__);
/* harmony import */ var _io_json_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(73172);





/** A schema that names no dialect is read as 2020-12. */
function compileSchema({ $schema, ...rules }) {
    const dialect = (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .asText */ .e1)($schema);
    const Validator = dialect.includes('draft-0') ? ajv__WEBPACK_IMPORTED_MODULE_2__.Ajv : dialect.includes('2019') ? ajv_dist_2019_js__WEBPACK_IMPORTED_MODULE_3__.Ajv2019 : ajv_dist_2020_js__WEBPACK_IMPORTED_MODULE_4__.Ajv2020;
    // Unknown keywords are refused, as a misspelt one would check nothing. These only annotate.
    const keywords = (0,_io_json_js__WEBPACK_IMPORTED_MODULE_1__/* .distinct */ .dM)([
        'discriminator',
        'example',
        'markdownDescription',
        ...(JSON.stringify(rules).match(/(?<=")x-[\w-]+(?=":)/g) ?? []),
    ]);
    const ajv = new Validator({
        keywords,
        formats: ajv_formats_dist_formats_js__WEBPACK_IMPORTED_MODULE_0__/* .fullFormats */ .U9,
        strictTypes: false,
        strictTuples: false,
        allowMatchingProperties: true,
        logger: false,
    });
    return ajv.compile({ ...rules, $async: false });
}


/***/ })

};
