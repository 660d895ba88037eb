export { evaluate, loadGrader } from './main/index.js';
