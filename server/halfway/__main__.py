from halfway.cli import main

main(prog_name="halfway")
