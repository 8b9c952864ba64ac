export const outcome = () => undefined;
