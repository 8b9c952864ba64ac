#!/usr/bin/env python3
"""Checks the layout of src/: a game is one folder, imports run one way, a name has one meaning."""

import re
import sys
from collections import defaultdict
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

Module = tuple[str, ...]

SOURCE = Path(sys.argv[1] if len(sys.argv) > 1 else Path(__file__).parents[1] / "src")
GAMES = SOURCE / "games"
MAY_NAME_A_GAME = {"games/mod.rs", "http/examples.rs"}
# Before `mod tests`, since tests may reach anywhere.
TESTS = re.compile(r"#\[cfg\(test\)\]\s*mod \w+ \{.*", re.DOTALL)
NOT_CODE = re.compile(r'//[^\n]*|r#".*?"#|\'(?:\\.|[^\'\\])\'|"(?:\\.|[^"\\])*"', re.DOTALL)


def spelling(game: str) -> re.Pattern[str]:
    """A game's name as code or prose writes it. A one-word name may be a plain word too."""
    if "_" in game:
        return re.compile(game.replace("_", "[ _-]?"), re.IGNORECASE)
    return re.compile(rf"{game.title()}|{game.upper()}|([\"'`]){game}\1|[_:]{game}|{game}(_|::)")


def stray_names() -> Iterator[str]:
    games = [folder for folder in GAMES.iterdir() if folder.is_dir()]
    for path in sorted(SOURCE.rglob("*")):
        if path.suffix not in (".rs", ".sql") or str(path.relative_to(SOURCE)) in MAY_NAME_A_GAME:
            continue
        for game in games:
            if game not in path.parents and spelling(game.name).search(path.read_text()):
                yield f"{path} names {game.name}, outside that game's folder"


def paths_in(tree: str) -> Iterator[list[str]]:
    """`a::{b, c::d}` gives a::b and a::c::d."""
    stack: list[list[str]] = [[]]
    path: list[str] = []
    for token in [*re.findall(r"\w+|[{},]", tree), ","]:
        if token == "{":
            stack.append(stack[-1] + path)
            path = []
        elif token in ",}":
            if path:
                yield stack[-1] + path
            path = []
            if token == "}":
                stack.pop()
        else:
            path.append(token)


class Crate:
    def __init__(self) -> None:
        self.code: dict[Module, str] = {}
        for path in SOURCE.rglob("*.rs"):
            parts = path.relative_to(SOURCE).with_suffix("").parts
            if parts[-1] not in ("tests", "main"):
                module = parts[:-1] if parts[-1] in ("mod", "lib") else parts
                self.code[module] = NOT_CODE.sub("", TESTS.sub("", path.read_text()))
        self.uses = {
            module: [
                path for tree in re.findall(r"\buse ([^;]+);", code) for path in paths_in(tree)
            ]
            for module, code in self.code.items()
        }

    def owner(self, module: Module, path: list[str]) -> Module:
        """The module that defines what a path names, through any re-exports."""
        for name in path:
            if name == "crate":
                module = ()
            elif name == "super":
                module = module[:-1]
            elif (*module, name) in self.code:
                module = (*module, name)
            elif name != "self":
                for used in self.uses[module]:
                    if used[-1] == name and self.is_ours(module, used):
                        return self.owner(module, used)
                break
        return module

    def is_ours(self, module: Module, path: list[str]) -> bool:
        return path[0] in ("crate", "super", "self") or (*module, path[0]) in self.code

    def imports(self, module: Module) -> Iterator[Module]:
        inline = re.findall(r"\b(?:crate|super)(?:::\w+)+\b(?!::)", self.code[module])
        for path in self.uses[module] + [path.split("::") for path in inline]:
            if self.is_ours(module, path):
                yield self.owner(module, path)


def cycles(crate: Crate) -> Iterator[str]:
    """Among the files and folders of each folder. A file may use its own folder's mod.rs."""
    graphs: dict[Module, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
    for module in crate.code:
        for target in crate.imports(module):
            for depth, (ours, theirs) in enumerate(zip(module, target, strict=False)):
                if ours != theirs:
                    graphs[module[:depth]][ours].add(theirs)
                    break
    for game, others in graphs[("games",)].items():
        yield f"the game {game} imports {', '.join(others)}"
    for folder, graph in graphs.items():
        try:
            TopologicalSorter(graph).prepare()
        except CycleError as cycle:
            circle = " -> ".join(reversed(cycle.args[1]))
            yield f"imports run in a circle in {SOURCE.joinpath(*folder)}: {circle}"


def homonyms(crate: Crate) -> Iterator[str]:
    """Outside the games, each of which has its own Move, Event and View."""
    homes: dict[str, list[str]] = defaultdict(list)
    for module, code in crate.code.items():
        for name in re.findall(r"^pub\S* (?:struct|enum|trait|type) (\w+)", code, re.MULTILINE):
            # Each command has its Args.
            if module[:1] != ("games",) and name != "Args":
                homes[name].append("::".join(module))
    for name, modules in homes.items():
        if len(modules) > 1:
            yield f"{name} is defined in both {' and '.join(modules)}"


if __name__ == "__main__":
    crate = Crate()
    faults = [*stray_names(), *cycles(crate), *homonyms(crate)]
    sys.exit("\n".join(faults) or None)
