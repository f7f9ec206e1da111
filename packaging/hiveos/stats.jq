# Turns Headframe's /status into HiveOS's statistics. $readings are HiveOS's own, for a GPU that gives Headframe none.

# The bus of 0000:0a:00.0 or 0a:00.0 is 10. The processor has none.
def bus:
    (. // "" | ascii_downcase | split(":")[-2])
    | if . then reduce explode[] as $digit (0; . * 16 + $digit - (if $digit > 57 then 87 else 48 end)) else null end;

def reading($name):
    (.pciAddress | bus) as $bus
    | ([$readings.busids[]? | bus] | index([$bus])) as $place
    | if $bus and $place then ($readings[$name][$place] | tonumber?) // null else null end;

def whole: . // 0 | . + 0.5 | floor;

# HiveOS shows one algorithm for a miner.
.algorithm as $algorithm
| [.groups[] | select(.algorithm == $algorithm).name] as $profiles
| [.devices[] | select(.group as $profile | $profiles | index([$profile]))] as $devices
| [$devices[] | if .state == "mining" or .state == "tuning" then .hashrate | whole else 0 end] as $hashrates
| {
    total_khs: (($hashrates | add // 0) / 1000),
    hs: [$hashrates[] / 1000],
    hs_units: "khs",
    temp: [$devices[] | .coreCelsius // reading("temp") | whole],
    fan: [$devices[] | .fanPercent // reading("fan") | whole],
    bus_numbers: [$devices[].pciAddress | bus],
    # Accepted, rejected, hardware errors, and each GPU's hardware errors.
    ar: [.accepted, .rejected + .stale, .miscomputed, ([$devices[].miscomputed | tostring] | join(";"))],
    uptime: (.seconds | floor),
    ver: .version,
    algo: (if $algorithm == "sha256d" then "sha256" else $algorithm end)
}
