"""Reads an export with the library that its users would, and prints what that saw as JSON."""

import csv
import json
import sys
from pathlib import Path


def graphml(path):
    import networkx

    graph = networkx.read_graphml(path, force_multigraph=True)
    return {
        "directed": graph.is_directed(),
        "nodes": dict(graph.nodes(data=True)),
        "edges": list(graph.edges(data=True)),
    }


def tables(folder):
    def rows(name):
        with (folder / name).open(encoding="utf-8-sig", newline="") as file:
            return list(csv.DictReader(file, strict=True))

    return {"timeline": rows("timeline.csv"), "relations": rows("relations.csv")}


def label_studio(folder):
    from label_studio_sdk.label_interface import LabelInterface

    interface = LabelInterface((folder / "config.xml").read_text(encoding="utf-8"))
    interface.validate()
    tasks = json.loads((folder / "tasks.json").read_text(encoding="utf-8"))
    results = [
        (task["data"]["text"], result) for task in tasks for result in task["predictions"][0]["result"]
    ]
    stray = {
        "from_name": "mention",
        "to_name": "text",
        "type": "labels",
        "value": {"start": 0, "end": 1, "labels": ["x"]},
    }
    return {
        # Given predictions too, validate_task raises a TypeError of its own.
        "tasks": sum(interface.validate_task({"data": task["data"]}) for task in tasks),
        "errors": [
            error for task in tasks for error in interface.validate_prediction(task["predictions"][0], True)
        ],
        "refusesStrayLabel": not interface.validate_prediction({"result": [stray]}),
        "words": [
            text[one["value"]["start"] : one["value"]["end"]]
            for text, one in results
            if one["type"] == "labels"
        ],
        "labels": sorted({label for _, one in results for label in one.get("labels", [])}),
    }


print(json.dumps(globals()[sys.argv[1]](Path(sys.argv[2]))))
