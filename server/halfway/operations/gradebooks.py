"""The operation for the page's "Fill in my gradebook", which enters the totals in an exported gradebook."""

from halfway.marking.gradebooks import fill_for_page
from halfway.messages import InputError
from halfway.operations.request import Reply, Request, errors_as_replies


@errors_as_replies
def fill(request: Request) -> Reply:
    students, out_of = request.values.get("students"), request.values.get("out_of")
    if not isinstance(students, list) or not isinstance(out_of, int | float):
        raise InputError("students", "gradebook_bad_totals")
    return fill_for_page(request.file("file"), students, request.text("title"), out_of, request.text("column"))
