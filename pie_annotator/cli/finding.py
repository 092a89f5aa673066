"""The commands that find instances in raw text, and reject what is none."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path

import click

from pie_annotator.cli.console import (
    PATH,
    ProgressLine,
    json_option,
    project_argument,
    report,
    warn,
)
from pie_annotator.cli.models import seed_option
from pie_annotator.domain import Idiom, name_key
from pie_annotator.workflows import candidates, idioms
from pie_annotator.workflows.annotating import Annotator
from pie_annotator.workflows.candidates import Addition, Choosing, Finds
from pie_annotator.workflows.mending import marked
from pie_annotator.workflows.preferences import Preferences
from pie_annotator.workflows.project import Project, Settings, opened_or_created
from pie_annotator.workflows.searching import LAYOUT_TITLES, Search, search
from pie_annotator.workflows.wording import count


@click.command()
@project_argument
@click.argument("texts", metavar="TEXT...", type=PATH, nargs=-1, required=True)
@click.option("--idioms", "listed", type=PATH, help="One a line. Default: the project's own.")
@click.option("--variants", is_flag=True, help="Also search with related nouns in the idioms.")
@click.option("--wordnet", type=PATH, help="A WN-LMF file for the variants. Default: OdeNet.")
@click.option("--skip-variant", multiple=True, help="Add no finds of this variant. Repeatable.")
@click.option("--sample", type=click.IntRange(min=1), help="Add at most this many of each idiom.")
@seed_option
@click.option("--no-weak", is_flag=True, help="Add no matches that the parser does not confirm.")
@click.option("--no-repeats", is_flag=True, help="Add a sentence that is repeated only once.")
@click.option("--no-context", is_flag=True, help="The sentences are unrelated to their neighbours.")
@click.option("--layout", type=click.Choice(list(LAYOUT_TITLES)), help="Default: recognised.")
@click.option("--encoding", help="Default: UTF-8, UTF-16 or Windows-1252, whichever fits.")
@click.option("--corpus", help="A name for what is found. Default: the file's or folder's name.")
@click.option("--dry-run", is_flag=True, help="List what would be added, and change nothing.")
@json_option
def find(
    path: Path,
    texts: tuple[Path, ...],
    listed: Path | None,
    variants: bool,
    wordnet: Path | None,
    skip_variant: tuple[str, ...],
    sample: int | None,
    seed: int | None,
    no_weak: bool,
    no_repeats: bool,
    no_context: bool,
    layout: str | None,
    encoding: str | None,
    corpus: str | None,
    dry_run: bool,
    as_json: bool,
) -> None:
    """Find idioms in text files or folders, and add them. Creates the project if need be."""
    settings, own = Settings(), []
    if path.exists():
        with Project.open(path) as project:
            settings, own = project.settings, idioms.known_idioms(project)
    language, preferences = settings.profile, Preferences.load()
    wanted = idioms.read_list(listed, language) if listed else own
    job = Search(
        wanted, texts, variants or bool(wordnet), wordnet, not no_context, layout, encoding
    )
    with ProgressLine() as progress:
        finds = search(job, language, preferences, progress)
    named = [*wanted, *finds.brought]
    skipped = frozenset(map(name_key, skip_variant)) - {""}
    seed = settings.seed if seed is None else seed
    chosen = candidates.choose(
        finds.candidates, Choosing(sample, seed, not no_weak, not no_repeats, skipped)
    )
    if dry_run:
        present: set[str] = set()
        if path.exists():
            with Project.open(path) as project:
                present = candidates.already_present(project, chosen)
        new = [each for each in chosen if each.instance.id not in present]
        addition = Addition.of([], len(present))
    else:
        with opened_or_created(path) as project:
            annotator, new = Annotator(project, preferences.name), []
            addition = candidates.add_candidates(annotator, chosen, named, corpus or finds.corpus)
    for note in finds.notes:
        warn(note)
    if as_json and not finds.candidates:
        warn(finds.why_empty())
    by_variant = Counter(each.finding.variant for each in finds.candidates if each.finding.variant)
    by_idiom = Counter(each.instance.idiom for each in finds.candidates if not each.finding.variant)
    data = {
        "sentences": finds.sentences,
        "found": len(finds.candidates),
        "parsed": finds.parsed,
        **asdict(addition),
        "idioms": {
            each.name: {
                "understood": idioms.understand(each, language).text,
                "found": by_idiom[each.name],
            }
            for each in named
        },
        "by_variant": dict(by_variant.most_common()),
        "candidates": list(map(candidates.candidate_record, new)),
        "notes": finds.notes,
    }
    lines = [f"{each.place}: {marked(each.instance)}" for each in new]
    lines += _counts(finds, named, by_idiom, by_variant, settings)
    outcome = (
        [f"Without --dry-run, {len(new):,} would be added."] if dry_run else addition.summary()
    )
    report(data, [*lines, *(outcome if finds.candidates else ())], as_json=as_json)


def _counts(
    finds: Finds,
    named: list[Idiom],
    by_idiom: Counter[str],
    by_variant: Counter[str],
    settings: Settings,
) -> Iterator[str]:
    for each in named:
        understood = idioms.understand(each, settings.profile).text
        yield f"{by_idiom[each.name]:>7,}  {each.name}  [{understood}]"
    for variant, number in by_variant.most_common():
        yield f"{number:>7,}  {variant}  [variant]"
    found = f"Found {len(finds.candidates):,} in {count(finds.sentences, 'sentence')}."
    yield found if finds.candidates else finds.why_empty()


@click.command()
@project_argument
@click.argument("id")
@click.option("--restore", is_flag=True, help="Take a rejection back.")
def reject(path: Path, id: str, restore: bool) -> None:
    """Reject an instance as not being one, which leaves it out of training and exports."""
    with Project.open(path) as project:
        id = project.find(id).id
        Annotator(project, Preferences.load().name).reject(id, on=not restore)
    click.echo(f"{'Restored' if restore else 'Rejected'} {id}.")


COMMANDS = [find, reject]
