# yaml-language-server: $schema=../schemas/help.json
# Ends the campaign's help. The words are in strings/journey_help.yaml.
version: 1

legend: {}

entries:
  journey: {}
  stars: {icon: star}
  envelopes: {icon: gift}
  gold: {icon: trophy}
  order: {icon: map}
