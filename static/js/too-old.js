/**
 * Tells a browser that cannot draw the table so, in place of the page. It is a classic ES5 script, and keeps its own
 * strings, because such a browser may have no modules.
 */
(function () {
  /** @type {Record<string, string[]>} */
  var NOTICES = {
    en: ["This browser is too old for Scopa", "Update it, or open this link on another device. You need at least:"],
    it: [
      "Questo browser è troppo vecchio per Scopa",
      "Aggiornalo, oppure apri questo link su un altro dispositivo. Serve almeno:"
    ],
    es: [
      "Este navegador es demasiado antiguo para Scopa",
      "Actualízalo o abre este enlace en otro dispositivo. Necesitas como mínimo:"
    ],
    fr: [
      "Ce navigateur est trop ancien pour Scopa",
      "Mettez-le à jour, ou ouvrez ce lien sur un autre appareil. Il faut au minimum\u00a0:"
    ]
  };
  var OLDEST = "Safari 16.4 (iOS 16.4), Chrome 110, Edge 110, Firefox 121";

  /** The last things that Safari, Chrome and Firefox lacked, in that order. */
  function isRecent() {
    return "adoptedStyleSheets" in document && "toSorted" in Array.prototype && CSS.supports("selector(:has(a))");
  }

  function chosenLanguage() {
    try {
      return JSON.parse(localStorage.getItem("scopa.prefs") || "{}").lang;
    } catch (_) {
      // Storage may be blocked, or hold anything at all.
    }
  }

  function language() {
    var chosen = chosenLanguage();
    return Object.keys(NOTICES).indexOf(chosen) >= 0 ? chosen : document.documentElement.getAttribute("data-spoken");
  }

  function show() {
    var lang = language();
    var notice = document.createElement("main");
    notice.className = "notice";
    NOTICES[lang].concat(OLDEST).forEach(function (text, line) {
      notice.appendChild(document.createElement(line ? "p" : "h1")).textContent = text;
    });
    document.documentElement.lang = lang;
    document.body.textContent = "";
    document.body.appendChild(notice);
  }

  if (isRecent()) return;
  document.documentElement.setAttribute("data-too-old", "true");
  if (document.body) show();
  else document.addEventListener("DOMContentLoaded", show);
})();
