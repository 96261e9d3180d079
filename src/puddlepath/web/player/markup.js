// The player's fixed parts. `data-text` and `data-label` name the message that each is given.

/** @type {(name: string, label: string, outline: string) => string} */
const stepButton = (name, label, outline) => `
  <button class="${name}" data-label="${label}">
    <svg viewBox="0 0 12 12" aria-hidden="true"><path d="${outline}"/></svg>
  </button>`;

export const MARKUP = `
<div class="layout">
  <div class="head">
    <h1 class="title"></h1>
    <div class="methods" role="group" data-label="METHODS"></div>
    <button class="lang" data-text="OTHER_LANGUAGE"></button>
  </div>
  <div class="about" role="group" tabindex="0" data-label="ABOUT"></div>
  <div class="stage">
    <div class="room"></div>
    <ul class="legend"></ul>
    <p class="queue"></p>
    <p class="caption" aria-live="polite" aria-atomic="true"></p>
    <div class="quiz-row">
      <form class="question">
        <input class="guess" inputmode="numeric" autocomplete="off" maxlength="20">
        <button class="submit" data-text="SUBMIT"></button>
        <button class="reveal" type="button" data-text="REVEAL"></button>
      </form>
      <button class="retake" data-text="RETAKE"></button>
      <p class="marking" tabindex="-1" aria-live="polite"><span class="feedback"></span> <span class="score"></span></p>
    </div>
    <div class="controls">
      ${stepButton("first", "FIRST", "M1 1h2v10H1zM11 1v10L4 6z")}
      ${stepButton("back", "BACK", "M9 1v10L2 6z")}
      <button class="play"></button>
      ${stepButton("forward", "FORWARD", "M3 1v10l7-5z")}
      ${stepButton("last", "LAST", "M9 1h2v10H9zM1 1v10l7-5z")}
      <select class="speed" autocomplete="off" data-label="SPEED">
        <option value="0.5">0.5×</option><option value="1" selected>1×</option>
        <option value="2">2×</option><option value="5">5×</option>
        <option value="25">25×</option><option value="500">500×</option>
      </select>
      <input class="scrubber" type="range" min="0" autocomplete="off" data-label="SCRUBBER">
      <button class="quiz" data-text="QUIZ"></button>
    </div>
    <p class="counters"><span class="position"></span><span class="work"></span><b class="answer"></b></p>
  </div>
  <div class="code">
    <div class="toolbar">
      <div class="languages" role="group" data-label="CODE_LANGUAGE"></div>
      <button class="look"></button>
      <button class="copy" data-text="COPY" aria-live="polite"></button>
    </div>
    <div class="lines" role="group" tabindex="0" data-label="CODE"></div>
  </div>
  <p class="keys"></p>
</div>`;
