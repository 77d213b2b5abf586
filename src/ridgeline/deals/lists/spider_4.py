"""Written by `tools/prove_deals.py spider_4 1600 --effort 0.1`."""

EFFORT = 0.1
DEALS = (
    "wwww-----w-w--ww----w---w----wwww-w--ww-ww-www-w-ww-w------ww--ww--wwww-www----w-wwww-ww-w"
    "--w-w-w-----w-w-ww--www-----w----w-w--www-wwww--w-www---www-ww--w-------w--w--w----w-wwww-"
    "-w-w-----ww--w--wwww-www----ww--ww----ww--w-w-wwww-w--www-w-wwwwwww---w---wwww-w-ww--w-w-w"
    "--w----w-w-w-wwww--ww-w-ww-w--ww-ww-ww--w--w-----wwwwww-wwwwww-------ww-----wwww-www--w-w-"
    "--ww----w-www--ww-ww--w-www-w--wwww-w-w--www--w-ww---------ww------w-ww--w-w-w----w---www-"
    "--wwwww--ww-ww------www-w-www--w--www-w--www----w--www-----wwww-ww-w--w--w-www---w-----www"
    "---wwww-ww--w-ww-w-ww---www--w-www-w-www-w-w-w---w-----w--w--ww----www-wwwwwwwww----------"
    "-w-w---www-w---www----w----w-ww--w--w-w--www--w---wwww-w---wwww---w--www-ww-wwwwwwwww--w--"
    "--w-w-www-w-w-w--ww-w---wwww---w-w-wwww--wwwww--ww---ww-www--ww-w-----w-w-w-w-wwwwwww-www-"
    "wwww-ww--w-w-----www-w-w-ww-ww---www---ww------ww-www-w---www-ww---w-w--ww-ww-----w--w---w"
    "--ww-ww---ww--------ww--ww--w-----wwww-w--w----w--ww-------www--ww--w--w----ww--wwww-www-w"
    "----ww--w------w--w-w--www-----w--w--wwwwww-w--w----w-www-w-w--w-w--w--w---ww--ww---w--w--"
    "---www-w-w-ww-w-w-w-w---w--w---w-ww-w-w-----wwww-w----wwww-w-ww-w----w--w---w--ww-w----w--"
    "-w-ww-ww-w-www--w--w-ww--ww----wwww-wwwww-w--www-w-ww--w--w----wwww-ww----w--w--w-ww---w--"
    "www--w-www-www--w--w---w-w--w--ww-w-ww---w-www--wwwww----ww-w-wwww--wwwww-wwwwww--w-w-w-ww"
    "---w-www-w-ww--w---ww--www------ww-www-w-w--ww--w----ww-w-www-w-wwwwwwwwww----wwww-ww--www"
    "w-www-w-----ww----ww-ww----www-ww-wwwwww---w---w-w-ww----wwwwww-w-www--w-ww-www--w-ww-w---"
    "-w-w------w--www-wwww-www--ww-w--ww-w-w---www----w--www--w-w--wwww-w-w"
)
