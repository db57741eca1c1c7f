// Shows HTML that Python has escaped, and reports a click on anything with `data-action`.
export default function ({ data, parentElement, setTriggerValue }) {
  const root = parentElement.querySelector(".board");
  if (root.drawn !== data.html) root.innerHTML = root.drawn = data.html;
  root.onclick = (event) => {
    const target = event.target.closest("[data-action]");
    if (!target) return;
    setTriggerValue("action", JSON.parse(target.dataset.action));
    if ("toTop" in target.dataset) document.querySelector("[data-testid=stMain]").scrollTo(0, 0);
  };
}
