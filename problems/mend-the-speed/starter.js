function count_stretches(values, target) {
  let count = 0;
  for (let start = 0; start < values.length; start++) {
    let total = 0;
    for (let end = start; end < values.length; end++) {
      total += values[end];
      if (total === target) {
        count++;
      }
    }
  }
  return count;
}
