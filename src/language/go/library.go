// Compiles standard packages into ./pkg, where the compiler and the linker look them up by name.
// Its arguments are the go command and the packages.
package main

import (
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

func check(failure error) {
	if failure != nil {
		log.Fatal(failure)
	}
}

func main() {
	// With -e, a package that this release lacks is passed over.
	flags := []string{"list", "-e", "-export", "-deps", "-f", "{{.ImportPath}} {{.Export}}"}
	list := exec.Command(os.Args[1], append(flags, os.Args[2:]...)...)
	list.Stderr = os.Stderr
	listed, failure := list.Output()
	check(failure)
	for _, line := range strings.Split(string(listed), "\n") {
		name, archive, _ := strings.Cut(line, " ")
		if archive != "" {
			target := filepath.Join("pkg", name+".a")
			check(os.MkdirAll(filepath.Dir(target), 0o755))
			check(os.Rename(archive, target))
		}
	}
	check(os.RemoveAll(os.Getenv("GOCACHE")))
}
