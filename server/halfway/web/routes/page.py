"""The page itself."""

from flask import Blueprint, render_template

from halfway.operations.catalogue import assets, catalogue

routes = Blueprint("page", __name__)


@routes.get("/")
def index() -> str:
    return render_template("index.html", catalogue=catalogue(), assets=assets())
