import { isRefusal } from "../../js/api/http.js";
import { redraw } from "../../js/routes.js";
import { fill, h } from "../../js/ui/dom.js";
import { read } from "../api.js";
import { explanation, Mistake } from "../errors.js";
import { keepKey, lostKey } from "../key.js";
import { t } from "../phrases.js";
import { keyIn } from "../typed.js";
import { typedField } from "../ui/fields.js";

/** @param {string | undefined} key */
async function signIn(key) {
  const wrong = new Mistake(t("sign_in.wrong"));
  if (!key) throw wrong;
  const holder = await read("me", { key }).catch((error) => {
    // With no admin token set, the server answers 404 to a text that does not look like a key.
    throw isRefusal(error, "unauthorized", "not_found") ? wrong : error;
  });
  keepKey(key, holder);
  redraw();
}

export function signInPage() {
  const key = typedField(t("sign_in.key"), h("input", { type: "password", autofocus: true }), {}, keyIn);
  const refusal = h("div", { class: "refusal", role: "alert" }, lostKey() && t("sign_in.revoked"));
  const submit = h("button", "button solid primary", t("sign_in"));

  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    submit.disabled = true;
    try {
      await signIn(key.read());
    } catch (error) {
      fill(refusal, explanation(error));
      submit.disabled = false;
    }
  }

  return h(
    "form",
    { class: "box stack sign-in", onsubmit },
    [h("h1", {}, t("sign_in")), key.element, refusal, submit],
    h("h2", {}, t("sign_in.no_key")),
    h("p", {}, t("sign_in.how")),
    h("pre", {}, `cargo run --release -- key "${t("sign_in.your_name")}"`),
    h("p", {}, t("sign_in.installed")),
    h("pre", {}, `cardroom key "${t("sign_in.your_name")}"`),
    h("p", "muted", t("sign_in.token")),
  );
}
