function trimmed_mean(scores) {
  const lowest = scores.reduce((a, b) => Math.min(a, b));
  const highest = scores.reduce((a, b) => Math.max(a, b));
  const kept = scores.filter((score) => lowest < score && score < highest);
  const total = kept.reduce((a, b) => a + b);
  return Math.floor(total / kept.length);
}
