"""The tables of a project file. A released migration is never edited: add another."""

import json
import secrets

from sqlite_utils import Database, Migrations

# "PIE!" in SQLite's header tells a project from any other database.
APPLICATION_ID = 0x50494521
# Kept in `PRAGMA user_version`, and set by each migration.
VERSION = 5

migrations = Migrations("project")


@migrations()
def create_project(db: Database) -> None:
    db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    db.execute("PRAGMA user_version = 1")
    db.create_table("settings", {"key": str, "value": str}, pk="key")
    db.create_table(
        "sources",
        {
            "position": int,
            "id": str,
            "name": str,
            "corpus": str,
            "format": str,
            "encoding": str,
            "split": str,
            "data": bytes,
        },
        pk="position",
    ).create_index(["id"], unique=True)
    db.create_table(
        "instances",
        {
            "position": int,
            "id": str,
            "source_id": str,
            "idiom": str,
            "tokens": str,
            "components": str,
            "sentence_start": int,
            "sentence_stop": int,
            "pos_tags": str,
            "stated_text": str,
        },
        pk="position",
    ).create_index(["id"], unique=True)
    db.create_table(
        "source_rows",
        {
            "position": int,
            "source": str,
            "line": int,
            "instance_id": str,
            "label": str,
            "label_cells": str,
            "votes": str,
            "context_judgements": str,
        },
        pk="position",
        foreign_keys=[("source", "sources", "id"), ("instance_id", "instances", "id")],
    )
    db.create_table(
        "events",
        {
            "position": int,
            "id": str,
            "action": str,
            "instance_id": str,
            "annotator": str,
            "kind": str,
            "value": str,
            "supersedes": str,
            "time": str,
        },
        pk="position",
        foreign_keys=[("instance_id", "instances", "id")],
    ).create_index(["id"], unique=True)
    db.create_table(
        "models", {"number": int, "id": str, "chosen": bool, "data": bytes}, pk="number"
    )


@migrations()
def add_findings(db: Database) -> None:
    db.execute("PRAGMA user_version = 2")
    db.table("source_rows").add_column("finding", str)


@migrations()
def keep_several_models(db: Database) -> None:
    db.execute("PRAGMA user_version = 3")
    for only in list(db.query("SELECT number, chosen FROM models")):
        settings = {
            "model": only["number"],
            "models_added": only["number"],
            "model_chosen": bool(only["chosen"]),
        }
        records = [{"key": key, "value": json.dumps(each)} for key, each in settings.items()]
        db.table("settings").insert_all(records)
    # `data` comes last, or reading any other column would walk through it.
    db.table("models").add_column("reason", str).add_column("size", int)
    db.execute(
        "UPDATE models SET size = length(data), "
        "reason = CASE WHEN chosen THEN 'loaded' ELSE 'automatic' END"
    )
    db.table("models").transform(drop={"chosen"}, column_order=["number", "id", "reason", "size"])


@migrations()
def add_teams(db: Database) -> None:
    db.execute("PRAGMA user_version = 4")
    db.table("events").add_column("seat", str, not_null_default="")
    db.table("settings").insert({"key": "lineage", "value": json.dumps(secrets.token_hex(12))})
    db.create_table(
        "handouts",
        {
            "position": int,
            "annotator": str,
            "file": str,
            "blind": bool,
            "time": str,
            "instances": str,
        },
        pk="position",
    )


@migrations()
def add_tables(db: Database) -> None:
    db.execute("PRAGMA user_version = 5")
    # In a table of its own, since a column after `data` could be read only by walking through that.
    db.create_table(
        "layouts",
        {"source": str, "layout": str},
        pk="source",
        foreign_keys=[("source", "sources", "id")],
    )
    db.table("source_rows").add_column("part", int, not_null_default=0).add_column("split", str)
