depth <- function(n) if (n == 0) 0 else depth(n - 1) + 1

mode <- as.integer(readLines(file("stdin"), n = 1))
answer <- if (mode == 1) "wrong" else "é✓"
while (mode == 2) {}
if (mode == 3) hoard <- lapply(1:400, function(i) rep(i + 0.5, 2^17))
if (mode == 4) answer <- strrep("x", 5 * 2^20)
if (mode == 5) list()[[mode]]
if (mode == 6) invisible(depth(1500))
if (mode == 7) answer <- paste(strrep(" ", 500000), answer)
if (mode == 8) for (i in 1:300) garbage <- rep(i + 0.5, 2^17)
warning("debug")
cat(answer, "\n", sep = "")
quit(status = 0)
