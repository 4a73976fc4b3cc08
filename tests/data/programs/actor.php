<?php
switch ($argv[1]) {
    case "echo": foreach (array_slice($argv, 2) as $word) echo "[$word]"; break;
    case "copy": copy($argv[2], $argv[3]); file_put_contents($argv[2], "more\n", FILE_APPEND); break;
    case "fail": exit(1);
    case "crash": throw new Exception("by mistake");
    case "roll": echo rand(); break;
    default: $total = (int) readline("First? ") + (int) readline("Second? "); echo "Total: $total";
}
