function mex(values) {
  const seen = new Array(values.length + 2).fill(false);
  for (const value of values.slice(FAULT === 1 ? 1 : 0)) {
    if (value <= values.length) seen[value] = FAULT !== 2 || !seen[value];
  }
  return seen.indexOf(false);
}
