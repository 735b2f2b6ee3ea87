"""`make install` and `make package`, used from outside the checkout. $SRC is that."""
import glob
import os
import shutil
import subprocess
import unittest

from support.command import HAS_PRINT, PROGRAM, CommandTest

BUILD = os.path.dirname(PROGRAM)
TOUR = os.path.join(os.environ["SRC"], "examples/tour.c")
ANALYSIS = os.path.join(os.environ["SRC"], "examples/analysis.c")
PIPELINE = "hardplay generate samegame | hardplay solve - --nodes 9000"


@unittest.skipIf(os.environ.get("SANITIZED"), "such a library links only into such programs")
class Installed(CommandTest):
    def sh(self, command):
        """With nothing of the checkout on any path."""
        prefix = os.path.abspath("usr")
        paths = {"PATH": f"{prefix}/bin:{os.environ['PATH']}", "LD_LIBRARY_PATH": f"{prefix}/lib",
                 "PKG_CONFIG_PATH": f"{prefix}/lib/pkgconfig", "CMAKE_PREFIX_PATH": prefix}
        result = subprocess.run(["bash", "-ec", command], env={**os.environ, **paths}, text=True,
                                capture_output=True)
        self.assertEqual(result.returncode, 0, result.stdout + result.stderr)
        return result.stdout

    def install(self):
        self.sh(f"cmake --install {BUILD} --prefix usr")

    def test_the_example_builds_in_every_way(self):
        self.install()
        self.write("CMakeLists.txt", f"""cmake_minimum_required(VERSION 3.18)
            project(tour C)
            find_package(hardplay 0.1 REQUIRED)
            add_executable(shared {TOUR})
            add_executable(static {TOUR})
            target_link_libraries(shared hardplay::hardplay)
            target_link_libraries(static hardplay::static)""")
        self.sh("cmake -B b . && cmake --build b;"
                f"cc -std=c99 {TOUR} $(pkg-config --cflags --libs hardplay) -o b/by-pkg-config;"
                f"cc -static {TOUR} $(pkg-config --static --cflags --libs hardplay) -o b/alone;"
                "echo '#include <hardplay.h>' | c++ -Iusr/include -fsyntax-only -xc++ -")
        for program in ("shared", "static", "by-pkg-config", "alone"):
            output = self.sh(f"b/{program}")
            self.assertIn("solved, with a score of 1002", output)
            self.assertIn("the witness [-1, 2]", output)

    def test_a_program_that_has_the_released_header_runs(self):
        self.install()
        for name in ("hardplay.h", "tour.c"):
            shutil.copy(os.path.join(os.environ["SRC"], f"tests/released/{name}.txt"), name)
        self.assertIn("the witness [-1, 2]", self.sh("cc -I. tour.c -Lusr/lib -lhardplay; ./a.out"))

    def test_each_header_stands_alone_and_the_library_can_print(self):
        self.install()
        headers = glob.glob("usr/include/**/*.h", recursive=True)
        self.assertIn("usr/include/hardplay/env.h", headers)
        self.sh(f"cc -std=c99 -pedantic-errors -fsyntax-only {' '.join(headers)};"
                f"c++ -fsyntax-only -xc++ {' '.join(headers)}")
        output = self.sh(f"cc -std=c99 {ANALYSIS} $(pkg-config --cflags --libs hardplay); ./a.out")
        self.assertIn("has 1 solution", output)
        self.assertIn("the check says: holds up to size 3", output)
        self.assertIn("<svg", self.read("hidato.svg"))
        if HAS_PRINT:
            self.sh("./a.out png; head -c 4 hidato.png | grep -q PNG")

    def test_only_hp_symbols_are_exported(self):
        self.install()
        for listing in ("nm -D --defined-only usr/lib/libhardplay.so",
                        "nm -g --defined-only usr/lib/libhardplay.a"):
            names = [line.split()[2] for line in self.sh(listing).splitlines() if " " in line]
            self.assertIn("hp_solve", names)
            self.assertEqual([name for name in names if not name.startswith("hp_")], [])

    def test_the_manual_page_and_completion_know_the_options(self):
        self.install()
        self.assertIn("CERTIFICATE", self.sh("usr/bin/hardplay-check-certificate --help"))
        self.assertIn("\\-\\-checkpoint FILE", self.read("usr/share/man/man1/hardplay.1"))
        for words, completion in (("so", "solve solutions"), ("solve --chec", "--checkpoint"),
                                  ("solve --min", "--min-group"), ("generate hi", "hidato")):
            self.assertEqual(completion, self.sh(
                f". usr/share/bash-completion/completions/hardplay; COMP_WORDS=(hardplay {words});"
                f"COMP_CWORD={len(words.split())}; _hardplay; echo ${{COMPREPLY[*]}}").strip())

    @unittest.skipUnless(shutil.which("dpkg-shlibdeps") and shutil.which("file"), "needs Debian")
    def test_the_package_runs(self):
        self.sh(f"cpack --config {BUILD}/CPackConfig.cmake -B .")
        (package,) = glob.glob("hardplay_*.deb")
        self.assertIn("libjansson", self.sh(f"dpkg-deb --field {package} Depends"))
        self.sh(f"dpkg-deb --extract {package} .")
        self.assertEqual(
            self.sh("command -v hardplay").strip(), os.path.abspath("usr/bin/hardplay")
        )
        self.assertIn("best-found", self.sh(PIPELINE))


if __name__ == "__main__":
    unittest.main()
