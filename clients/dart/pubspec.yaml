name: cardroom_example
publish_to: none
environment:
  sdk: ^3.0.0
dependencies:
  cardroom:
    path: generated
