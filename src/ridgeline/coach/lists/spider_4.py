"""Written by `tools/prove_deals.py spider_4 300 --effort 0.1`."""

EFFORT = 0.1
DEALS = (
    "wwww-----w-w--ww----w---w----wwww-w--ww-ww-www-w-ww-w------ww--ww--wwww-www----w-wwww-ww-w"
    "--w-w-w-----w-w-ww--www-----w----w-w--www-wwww--w-www---www-ww--w-------w--w--w----w-wwww-"
    "-w-w-----ww--w--wwww-www----ww--ww----ww--w-w-wwww-w--www-w-wwwwwww---w---wwww-w-ww--w-w-w"
    "--w----w-w-w-wwww--ww-w-ww-w--"
)
