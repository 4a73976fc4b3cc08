<?php
function depth($n) { return $n == 0 ? 0 : depth($n - 1) + 1; }

$mode = (int) fgets(STDIN);
$answer = $mode == 1 ? "wrong" : "é✓";
while ($mode == 2);
for ($i = 0; $mode == 3 && $i < 400; $i++) $hoard[] = str_repeat("x", 1 << 20);
if ($mode == 4) $answer = str_repeat("x", 5 << 20);
if ($mode == 5) intdiv(1, $mode - 5); // crashes here
if ($mode == 6) depth(100000);
if ($mode == 7) exit(str_repeat(" ", 500000) . $answer);
for ($i = 0; $mode == 8 && $i < 300; $i++) $garbage = str_repeat("x", 1 << 20);
echo $undefined, $answer, "\n";
