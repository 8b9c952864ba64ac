// Plays Dou Dizhu by its hints, then reads a board and the replay.
// Run `clients/generate kotlin`, and compile this with generated/src/main/kotlin, OkHttp 4 and Gson.

import cardroom.apis.AccountsApi
import cardroom.apis.LeaderboardsApi
import cardroom.apis.SessionsApi
import cardroom.models.ActionRequest
import cardroom.models.GameAction
import cardroom.models.GuestRequest
import cardroom.models.Session
import cardroom.models.TableRequest
import java.io.IOException
import java.util.UUID

fun random(): String = UUID.randomUUID().toString()

/** Sends a request until it is answered. Every attempt has the same key, so it counts once. */
fun <T> once(send: (key: String) -> T): T {
    val key = random()
    for (attempt in 1..4) {
        try {
            return send(key)
        } catch (lost: IOException) {
            Thread.sleep(250L shl attempt)
        }
    }
    return send(key)
}

fun main() {
    val url = System.getenv("CARDROOM_URL") ?: "http://127.0.0.1:8080"
    val token = AccountsApi(url).signInAsGuest(GuestRequest(name = "Kotlin", deviceSecret = random())).token
    val sessions = SessionsApi(url).apply { accessTokenProvider = { token } }
    val boards = LeaderboardsApi(url).apply { accessTokenProvider = { token } }

    fun act(session: Session, action: GameAction): Session = once { key ->
        sessions.sendAction(session.id, ActionRequest(action, expectedVersion = session.version), key)
    }

    var session = once { key -> sessions.createSession(TableRequest(game = "dou_dizhu"), key) }
    session = act(session, GameAction(type = "ready", clientSeed = random()))
    while (session.status == "active") {
        session = act(session, sessions.listHints(session.id, limit = 1).items.first())
    }

    println("Won by the ${session.douDizhu?.result?.winner}; ${session.chips} chips")
    println("Rank ${boards.getLeaderboard("chips").me?.rank} by chips")
    println("The replay has ${sessions.getReplay(session.id).actions.size} actions")
}
