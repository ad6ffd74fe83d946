// Connects a page to the assistant that lies beside this file: see docs/embedding.md.
(() => {
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  const site = new URL('.', script.src);
  // After a reload, Chromium finds a frame's history again only if the frame is in the page's own HTML.
  const written = script.previousElementSibling;
  const frame =
    written instanceof HTMLIFrameElement && written.src.startsWith(site.href)
      ? written
      : Object.assign(document.createElement('iframe'), { src: site.href, allow: 'clipboard-write' });
  frame.title = script.dataset.title ?? (frame.title || 'Shopping assistant');
  frame.classList.add('weighup');
  // The frame scrolls by itself and is no taller than the window, so its dialogs always fit on screen.
  const height = script.dataset.height ?? '90dvh';
  Object.assign(frame.style, { display: 'block', width: '100%', height, maxHeight: '100dvh', border: '0' });

  const greet = () => frame.contentWindow?.postMessage({ weighup: 'hello' }, site.origin);
  frame.addEventListener('load', greet);
  // It may have loaded before this script.
  if (frame.contentDocument?.URL !== 'about:blank') greet();
  addEventListener('message', ({ source, origin, data }) => {
    if (source !== frame.contentWindow || origin !== site.origin) return;
    if (data?.weighup === 'reveal') frame.scrollIntoView({ block: 'nearest' });
    if (data?.weighup === 'choose') {
      frame.dispatchEvent(new CustomEvent('weighup:choose', { detail: data.product, bubbles: true }));
    }
  });
  if (frame !== written) script.after(frame);
})();
