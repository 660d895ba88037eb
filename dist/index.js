export { loadGrader } from './main/index.js';
