args <- commandArgs(trailingOnly = TRUE)
switch(args[1],
  echo = cat(paste0("[", args[-1], "]"), sep = ""),
  copy = { writeLines(readLines(args[2]), args[3]); cat("more\n", file = args[2], append = TRUE) },
  fail = quit(status = 1),
  crash = stop("by mistake"),
  roll = cat(runif(1)),
  cat("Total:", sum(scan("stdin", quiet = TRUE))))
