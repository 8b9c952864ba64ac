/** Only the example game's test. CARDROOM_BINARY must name a build with the `example-game` feature. */

import config from "./playwright.config.js";

export default { ...config, testIgnore: [], testMatch: config.testIgnore };
