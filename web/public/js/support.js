/** Says so when this browser cannot run the client. A classic script in old syntax, so that any browser can. */

(function () {
  function isRecent() {
    return (
      "noModule" in HTMLScriptElement.prototype &&
      "inert" in HTMLElement.prototype &&
      "HTMLDialogElement" in window &&
      CSS.supports("selector(:has(a))") &&
      CSS.supports("height", "calc(1cqh + 1dvh)")
    );
  }

  function hasStorage() {
    return typeof localStorage.length === "number";
  }

  /** @param {() => boolean} check */
  function passes(check) {
    try {
      return check();
      // eslint-disable-next-line no-unused-vars -- old browsers need the binding
    } catch (error) {
      return false;
    }
  }

  var lack = passes(isRecent) ? !passes(hasStorage) && "no-storage" : "too-old";
  var message = lack && document.getElementById(lack);
  if (message) message.removeAttribute("hidden");
})();
