"use strict";
(() => {
  // src/report/html/client/element.ts
  function el(tag, className, ...children) {
    const node = document.createElement(tag);
    if (className) node.className = className;
    const add = (child) => {
      if (Array.isArray(child)) child.forEach(add);
      else if (child) node.append(child);
    };
    add(children);
    return node;
  }

  // src/report/html/client/trial-view.ts
  function trialView(item, number, trial) {
    const text = (value, indent = 2) => typeof value === "string" ? value : value === void 0 ? "" : JSON.stringify(value, null, indent);
    const block = (value) => text(value) !== "" && el("pre", "", text(value));
    const section = (title, ...body) => {
      const content = el("div", "", body);
      return content.hasChildNodes() && [el("h4", "", title), content];
    };
    const folded = (title, className, ...body) => el("details", "", el("summary", className, title), body);
    const paths = (before, now) => {
      const rows = Array.from({ length: Math.max(before.length, now.length) }, (_, index) => [before[index], now[index]]);
      const fork = rows.findIndex(([a, b]) => a !== b);
      const cells = (names, index) => names.map((name) => el("td", "", index === fork ? el("mark", "", name ?? "ended") : name));
      const header = el("thead", "", el("tr", "", el("th", "", "Baseline"), el("th", "", "This trial")));
      return rows.length > 0 && el(
        "table",
        "paths",
        header,
        el(
          "tbody",
          "",
          rows.map((names, index) => el("tr", "", cells(names, index)))
        )
      );
    };
    const message = (raw) => {
      const { role, type, content, tool_calls: calls } = Object(raw);
      const parts = [content ?? (calls ? [] : raw), calls ?? []].flat().map((part2) => {
        const { text: words, function: call } = Object(part2);
        return block(words ?? (call ? `\u2192 ${call.name}(${call.arguments})` : part2));
      });
      const who = text(role ?? type);
      return who === "system" || who === "tool" ? folded(`${who}: ${text(content, 0).slice(0, 200)}`, "quiet", parts) : [el("p", "quiet", who), parts];
    };
    const diff = (patch) => el(
      "pre",
      "",
      patch.split("\n").map((line) => el("div", line.startsWith("+") ? "pass" : line.startsWith("-") ? "fail" : "", line || " "))
    );
    const head = [
      el("h3", "", `${item.id} \xB7 trial ${number}`),
      el("p", "quiet", [item.category, item.place].filter(Boolean).join(" \xB7 "))
    ];
    if (!trial)
      return [
        head,
        section("What failed", block(item.why)),
        section("Input", block(item.input)),
        el("p", "quiet", "This transcript did not fit in the page. trials.jsonl has it.")
      ];
    const { reply, status, grades } = trial;
    const usage = [
      `${trial.seconds} s`,
      trial.tokens !== null && `${trial.tokens} tokens`,
      trial.model,
      !trial.planned && "run to confirm"
    ].filter(Boolean).join(" \xB7 ");
    return [
      head,
      el("p", "", el("strong", status, status), ` \xB7 ${usage}`),
      section("Error", block(trial.error)),
      section(
        "Grades",
        grades.map(
          ({ name, pass, reason, step }) => el(
            "p",
            "",
            el(
              "strong",
              pass ? "pass" : pass === null ? "error" : "fail",
              `${pass ? "\u2713" : pass === null ? "!" : "\u2717"} ${name}`
            ),
            step && ` at ${step}`,
            reason && `: ${reason}`.split(/`([^`]+)`/).map((part2, index) => index % 2 ? el("code", "", part2) : part2)
          )
        )
      ),
      section(
        "Tool path",
        item.path && status !== "pass" && reply?.toolCalls && paths(
          item.path,
          reply.toolCalls.map(({ name }) => name)
        )
      ),
      section("Input", block(item.input)),
      section("Output", block(reply?.output)),
      section(
        "Tool calls",
        reply?.toolCalls?.map(
          ({ name, args, result, error }) => folded(`${name}(${text(args, 0).slice(0, 200)})`, error ? "fail" : "", block(args), block(error ?? result))
        )
      ),
      section(
        "Steps",
        reply?.steps?.map(
          ({ agent, ...step }) => folded(`${agent}: ${text(step.output, 0).slice(0, 200)}`, "", block(step))
        )
      ),
      section("Diff", trial.diff && diff(trial.diff)),
      section("Conversation", reply?.messages?.map(message)),
      section("Context", reply?.context?.map(block)),
      section("State", block(reply?.state)),
      section("Log", block(trial.log))
    ];
  }

  // src/report/html/client/main.ts
  var PAGE = 100;
  var part = (id) => document.getElementById(id);
  var cases = JSON.parse(part("cases").textContent);
  var transcripts = new Map(
    JSON.parse(part("transcripts").textContent).map((trial) => [`${trial.trial} ${trial.id}`, trial])
  );
  var filters = {
    All: () => true,
    Broke: ({ change }) => change === "broke" || change === "suspect",
    Failing: ({ trials }) => /f/i.test(trials),
    Flaky: ({ trials }) => /p/i.test(trials) && /f/i.test(trials),
    Fixed: ({ change }) => change === "fixed",
    Errors: ({ trials }) => /e/i.test(trials)
  };
  var kinds = { p: ["pass", "\u2713"], f: ["fail", "\u2717"], e: ["error", "!"] };
  var search = part("search");
  var searchable = /* @__PURE__ */ new Map();
  var [filter, matching, shown] = ["All", cases, 0];
  var joinText = (item) => {
    const text = searchable.get(item) ?? JSON.stringify([
      item,
      Array.from(item.trials, (_, index) => transcripts.get(`${index + 1} ${item.id}`))
    ]).toLowerCase();
    searchable.set(item, text);
    return text;
  };
  var trialButton = (item, letter, number) => {
    const [status, sign] = kinds[letter.toLowerCase()] ?? [];
    if (!status) return void 0;
    const button = el(
      "button",
      `trial ${status} ${letter === letter.toLowerCase() ? "extra" : ""}`,
      el("span", "", sign)
    );
    button.ariaLabel = button.title = `${item.id}, trial ${number}: ${status}`;
    button.onclick = () => {
      document.querySelector("[aria-current]")?.removeAttribute("aria-current");
      button.ariaCurrent = "true";
      part("detail").replaceChildren(el("div", "", trialView(item, number, transcripts.get(`${number} ${item.id}`))));
    };
    return button;
  };
  var showMore = () => {
    const rows = matching.slice(shown, shown += PAGE).map((item) => {
      const trials = Array.from(item.trials, (letter, index) => trialButton(item, letter, index + 1));
      return el(
        "tr",
        "",
        el("th", "", item.id),
        el("td", item.change, item.change),
        el("td", "", item.before ?? "\u2013"),
        el("td", "", trials)
      );
    });
    part("grid").append(...rows);
    part("more").hidden = shown >= matching.length;
    part("count").textContent = `${Math.min(shown, matching.length)} of ${matching.length} shown`;
  };
  var buttons = Object.entries(filters).map(([name, test]) => {
    const button = el("button", "", `${name} ${cases.filter(test).length}`);
    button.onclick = () => {
      refresh(name);
    };
    return [name, button];
  });
  function refresh(chosen = filter) {
    filter = chosen;
    const query = JSON.stringify(search.value.trim().toLowerCase()).slice(1, -1);
    matching = cases.filter((item) => filters[filter]?.(item) && (!query || joinText(item).includes(query)));
    for (const [name, button] of buttons) button.ariaPressed = String(name === filter);
    shown = 0;
    part("grid").replaceChildren();
    part("detail").replaceChildren();
    showMore();
    const row = part("grid").firstElementChild;
    (row?.querySelector(".trial:not(.pass)") ?? row?.querySelector(".trial"))?.click();
  }
  part("grid").onkeydown = (event) => {
    const from = event.target;
    const row = from.closest("tr");
    const moves = {
      ArrowLeft: from.previousElementSibling,
      ArrowRight: from.nextElementSibling,
      ArrowUp: row?.previousElementSibling?.querySelector(".trial"),
      ArrowDown: row?.nextElementSibling?.querySelector(".trial")
    };
    const to = moves[event.key];
    if (!(to instanceof HTMLElement)) return;
    event.preventDefault();
    to.focus();
    to.click();
  };
  part("filters").prepend(...buttons.map(([, button]) => button));
  part("more").onclick = showMore;
  search.oninput = () => {
    refresh();
  };
  refresh();
})();
