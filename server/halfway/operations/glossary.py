"""The glossary, for Help and for the terms that are underlined in a scene."""

from halfway.operations.request import Reply, Request


def terms(request: Request) -> Reply:
    """Every term, in the order in which the glossary has them. `introduced` is null if no chapter defines it."""
    from halfway.documents.glossary import glossary
    from halfway.documents.markdown import render

    described = [
        {
            "name": term.name,
            "forms": term.forms,
            "html": render(term.definition, {}),
            "introduced": introduced._asdict() if introduced else None,
        }
        for term, introduced in glossary(request.language)
    ]
    return {"terms": described}
