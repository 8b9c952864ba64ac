// Plays Dou Dizhu by its hints, then reads a board and the replay.
//   clients/generate dart && cd clients/dart && dart pub get && dart run example.dart

import 'dart:convert';
import 'dart:io';
import 'dart:math';

import 'package:cardroom/api.dart';

String random() => base64Url.encode(List.generate(24, (_) => Random.secure().nextInt(256)));

/// Sends a request until it is answered. Every attempt has the same key, so it counts once.
Future<T> once<T>(Future<T?> Function(String key) send) async {
  final key = random();
  for (var attempt = 1;; attempt++) {
    try {
      return (await send(key))!;
    } on ApiException catch (error) {
      // The generated client reports a lost connection as a 400 with an inner exception.
      if ((error.innerException == null && error.code != 503) || attempt == 5) rethrow;
      await Future.delayed(Duration(milliseconds: 250 << attempt));
    }
  }
}

Future<void> main() async {
  final url = Platform.environment['CARDROOM_URL'] ?? 'http://127.0.0.1:8080';
  final bearer = HttpBearerAuth();
  final client = ApiClient(basePath: url, authentication: bearer);
  final guest =
      await AccountsApi(client).signInAsGuest(GuestRequest(name: 'Dart', deviceSecret: random()));
  bearer.accessToken = guest!.token;
  final sessions = SessionsApi(client);

  Future<Session> act(Session session, GameAction action) {
    final request = ActionRequest(action: action, expectedVersion: session.version);
    return once((key) => sessions.sendAction(session.id, request, idempotencyKey: key));
  }

  // Dart sends an unset list as [], which would leave the other seats free for friends.
  final table = TableRequest(game: 'dou_dizhu', bots: ['medium', 'medium']);
  var session = await once((key) => sessions.createSession(table, idempotencyKey: key));
  session = await act(session, GameAction(type: 'ready', clientSeed: random()));
  while (session.status == 'active') {
    final hints = await sessions.listHints(session.id, limit: 1);
    session = await act(session, hints!.items.first);
  }

  print('Won by the ${session.douDizhu?.result?.winner}; ${session.chips} chips');
  print('Rank ${(await LeaderboardsApi(client).getLeaderboard('chips'))?.me?.rank} by chips');
  print('The replay has ${(await sessions.getReplay(session.id))?.actions.length} actions');
  client.client.close();
}
