build-too-slow = Compiling took longer than the limit of { $seconds } s.
build-too-large = Compiling wrote more than the limit of { $limit } to files. A huge array with initial values can cause this.
build-memory = Compiling needed more memory than the limit of { $limit }.
build-tasks = Compiling started more than the limit of { $limit } processes and threads.
build-nesting = The code is nested more deeply than the compiler's limit. Split up very long or deep expressions.
build-static-data = The global variables are larger than the limit of 2 GiB.
cause-not-allowed = It used { $name }, which is not allowed here.
