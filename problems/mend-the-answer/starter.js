function longest_rise(values) {
  let longest = 0;
  let length = 1;
  for (let i = 1; i < values.length; i++) {
    if (values[i] < values[i - 1]) {
      longest = Math.max(longest, length);
      length = 0;
    }
    length++;
  }
  return longest;
}
