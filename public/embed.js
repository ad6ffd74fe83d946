// Connects a page to the assistant that lies beside this file: see docs/embedding.md.
(() => {
  const EVENTS = ['start', 'step', 'choose', 'click'];
  const ANSWER_MILLISECONDS = 1000;
  /** Marks a frame for every copy of this script, so that no event is sent twice. */
  const CONNECTED = Symbol.for('weighup');

  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const site = new URL('.', script.src);

  /** @param {string} address */
  const folderOf = (address) => address.replace(/\/*(?:\/index\.html|\/embed\.js)?(?:[?#].*)?$/, '');

  /** This site's frames and scripts in the page's order, whatever an editor has put between or around them. */
  const snippetLines = () =>
    [...document.querySelectorAll('iframe, script')].filter(
      (line) => 'src' in line && folderOf(String(line.src)) === folderOf(site.href),
    );

  /** @param {HTMLIFrameElement} frame */
  function connect(frame) {
    if (CONNECTED in frame) return;
    Object.assign(frame, { [CONNECTED]: true });
    frame.title = script.dataset.title ?? (frame.title || 'Shopping assistant');
    frame.classList.add('weighup');
    // The frame scrolls by itself and is no taller than the window, so its dialogs always fit on screen.
    const height = script.dataset.height ?? '90dvh';
    Object.assign(frame.style, { display: 'block', width: '100%', height, maxHeight: '100dvh', border: '0' });

    // Without its closing slash the page finds none of its files, unless the server adds it and the page answers.
    const { pathname, search, hash } = new URL(frame.src);
    const repair = /\/(?:index\.html)?$/.test(pathname)
      ? undefined
      : setTimeout(
          () => frame.contentWindow?.location.replace(site.href + search + hash),
          ANSWER_MILLISECONDS,
        );

    const greet = () => frame.contentWindow?.postMessage({ weighup: 'hello' }, site.origin);
    frame.addEventListener('load', greet);
    // It may have loaded before this script.
    if (frame.contentDocument?.URL !== 'about:blank') greet();
    addEventListener('message', ({ source, origin, data }) => {
      if (source !== frame.contentWindow || origin !== site.origin) return;
      clearTimeout(repair);
      if (data?.weighup === 'reveal') frame.scrollIntoView({ block: 'nearest' });
      if (EVENTS.includes(data?.weighup)) {
        frame.dispatchEvent(
          new CustomEvent(`weighup:${data.weighup}`, { detail: data.detail, bubbles: true }),
        );
      }
    });
  }

  /** A frame belongs to the first script after it, or else to the last. Says whether this script has any. */
  function connectOwnFrames() {
    const lines = snippetLines();
    const scripts = lines.filter((line) => line instanceof HTMLScriptElement);
    const last = document.readyState === 'loading' ? undefined : scripts.at(-1);
    const own = lines
      .filter((line) => line instanceof HTMLIFrameElement)
      .filter(
        (frame) => (scripts.find((each) => lines.indexOf(each) > lines.indexOf(frame)) ?? last) === script,
      );
    own.forEach(connect);
    return own.length > 0 || lines.length >= 2 * scripts.length;
  }

  function finish() {
    if (connectOwnFrames()) return;
    // A last resort: after a reload, Chromium finds a frame's history only if the frame is in the page's own HTML.
    const frame = Object.assign(document.createElement('iframe'), {
      src: site.href,
      allow: 'clipboard-write',
    });
    connect(frame);
    script.before(frame);
  }

  if (document.readyState !== 'loading') return finish();
  connectOwnFrames();
  document.addEventListener('readystatechange', finish, { once: true });
})();
