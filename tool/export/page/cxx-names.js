// Taking C++ names apart.  Their ends say most.

/**
 * Return NAME without its template arguments.
 * @param {string} name
 */
export function withoutArguments(name) {
  for (let before = ""; before !== name;) {
    before = name;
    name = name.replace(/(?<=\w)(?<!operator)<[^<>]*>/g, "");
  }
  return name;
}

/**
 * Return the scopes of NAME, with their last "::", and the rest of it.
 * @type {(name: string) => [string, string]}
 */
export function splitScopes(name) {
  let depth = 0, end = 0;
  for (const { 0: token, index } of name.matchAll(/\boperator\b|::|[<>()]/g)) {
    if (token === "operator" && depth === 0)
      break;
    if (token === "::" && depth === 0)
      end = index + token.length;
    depth += Number("<(".includes(token)) - Number(">)".includes(token));
  }
  return [name.slice(0, end), name.slice(end)];
}

/**
 * Drop the template arguments of NAME, and then its outer scopes, until it has
 * at most so many CHARACTERS.  It may still be longer.
 * @type {(name: string, characters: number) => string}
 */
export function fitName(name, characters) {
  if (name.length > characters)
    name = withoutArguments(name);
  while (name.length > characters && /^[^(<]*?::/.test(name))
    name = name.slice(name.indexOf("::") + 2);
  return name;
}
