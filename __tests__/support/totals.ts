/** Ends the output with one plain line of totals, for a log that is read without colour. */
export default class Totals {
  onTestRunEnd(modules) {
    const tests = (state) => modules.flatMap((module) => [...module.children.allTests(state)]).length;
    console.log(`${tests('passed')} passed, ${tests('failed')} failed, ${tests('skipped')} skipped`);
  }
}
