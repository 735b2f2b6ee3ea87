"""The claims of the five papers that prove the games hard, and the evidence for them."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal

from ._library import (
    Pointer,
    call,
    encode,
    items_at,
    keep,
    optional_text,
    own,
    settings_from,
    text_at,
)
from ._native import lib
from ._search import Budget, Search

if TYPE_CHECKING:
    from typing_extensions import Unpack

TestStatus = Literal["passed", "failed", "unknown"]


@dataclass(frozen=True)
class Finding:
    """The outcome of one command of a claim, or of an experiment."""

    result: TestStatus
    text: str
    """What was measured, with a sentence on each line."""
    seconds: float = field(compare=False)


@dataclass(frozen=True)
class Claim:
    """A theorem, lemma or remark of a paper, and how it stands."""

    paper: str
    claim: str
    """Its name, as the paper numbers it."""
    statement: str
    standing: str
    """It is "holds", "repaired", "replaced", "refuted", "remark" or "open"."""
    comment: str | None
    authors: str
    title: str
    commands: list[str]
    outcomes: list[str]
    """What each command should give."""
    findings: list[Finding]
    """What each did give, if they were run."""

    @property
    def result(self) -> TestStatus | None:
        """The worst of the findings, or None if nothing was run."""
        order = ("failed", "unknown", "passed")
        return min((finding.result for finding in self.findings), key=order.index, default=None)

    @property
    def seconds(self) -> float:
        """The time that its commands took."""
        return sum(finding.seconds for finding in self.findings)


def find(search: Search, test: Any, *subject: object) -> Finding:
    """`test` is hp_evidence_test or hp_experiment_test."""
    def perform() -> Finding:
        found = own(call(test, *subject, search.budget), lib.hp_test_result_free)
        result: Any = text_at(lib.hp_test_status_name(found.status))
        return Finding(result, text_at(found.findings), found.seconds)

    return search.run(perform)


def claim_from(found: Pointer, findings: list[Finding]) -> Claim:
    evidence = items_at(found.evidence, found.evidence_count)
    return Claim(paper=text_at(found.paper), claim=text_at(found.name),
                 statement=text_at(found.statement), standing=text_at(found.standing),
                 comment=optional_text(found.comment), authors=text_at(found.authors),
                 title=text_at(found.title), commands=[text_at(each.command) for each in evidence],
                 outcomes=[text_at(each.outcome) for each in evidence], findings=findings)


def papers(paper: str | None = None, *, claim: str | None = None, run: bool = False,
           seconds: float | None = None, **budget: Unpack[Budget]) -> list[Claim]:
    """Lists the claims of one paper or of all. With `run`, each command gets the budget."""
    found = own(call(lib.hp_papers, *settings_from(paper=paper, claim=claim)),
                lib.hp_claim_list_free)
    # A search that outlives this call, after an exception, must keep the list alive.
    claims = [keep(each, found) for each in items_at(found.claims, found.count)]
    return [claim_from(each, [find(Search(seconds, **budget), lib.hp_evidence_test, each, index)
                              for index in range(each.evidence_count if run else 0)])
            for each in claims]


def experiment(name: str, seconds: float | None = None, **budget: Unpack[Budget]) -> Finding:
    """Tests the lemma or bound that the command `papers --experiment` has under this name."""
    return find(Search(seconds, **budget), lib.hp_experiment_test, encode(name))
