// Plays each game through the generated client, with a lost answer, a review and a tournament.
//   clients/generate kotlin && cd clients/kotlin && mvn -q kotlin:compile exec:exec
// The tournament is created with the key in CARDROOM_ADMIN_TOKEN, which a real app never holds.

import cardroom.apis.AccountsApi
import cardroom.apis.AdminApi
import cardroom.apis.SessionsApi
import cardroom.apis.TournamentsApi
import cardroom.models.ActionRequest
import cardroom.models.GameAction
import cardroom.models.GuestRequest
import cardroom.models.MemoryOptions
import cardroom.models.Prize
import cardroom.models.Session
import cardroom.models.TableRequest
import cardroom.models.TournamentRequest
import okhttp3.OkHttpClient
import java.time.OffsetDateTime
import java.util.UUID

private const val ENTRY_FEE = 20L

private val url: String = System.getenv("CARDROOM_URL") ?: "http://127.0.0.1:8080"
private val network: BadNetwork = BadNetwork()
private val http: OkHttpClient = OkHttpClient.Builder().addInterceptor(network).build()

private class App(
    token: String,
) {
    private val sessions: SessionsApi = SessionsApi(url, http).apply { accessTokenProvider = { token } }
    private val tournaments: TournamentsApi = TournamentsApi(url, http).apply { accessTokenProvider = { token } }

    private fun create(game: String): Session = once { key -> sessions.createSession(TableRequest(game), key) }

    private fun Session.act(action: GameAction): Session =
        once { key -> sessions.sendAction(id, ActionRequest(action, expectedVersion = version), key) }

    fun playDouDizhu() {
        var session = create("dou_dizhu").act(GameAction("ready", clientSeed = random()))
        while (session.status == "active") session = session.act(sessions.listHints(session.id, limit = 1).items.first())
        val result = session.douDizhu!!.result!!
        check(session.chips == 1000L + result.net[0].net)

        val plays = sessions.getReplay(session.id).actions.dropWhile { it.action.type != "play" }
        val turns = sessions.getReview(session.id).turns!!
        check(turns.map { it.version } == plays.map { it.version }) { "the review has every play and pass" }
        check(turns.last().winPermille == 1000) { "the last play wins" }
        println("Dou Dizhu: won by the ${result.winner}; ${turns.count { it.verdict != null }} of ${turns.size} turns cost something")
    }

    fun playSanGong() {
        val table = create("san_gong")
        network.losesNextAnswer = true
        val dealt = table.act(GameAction("bet", amount = 20, round = 1, clientSeed = random()))
        val state = dealt.sanGong!!
        val net = state.lastRound!!.hands[0].net
        check(network.repeatsAnswered == 1 && state.round == 2) { "the retried bet counts once" }
        check(dealt.chips == table.chips!! + net)
        check(dealt.act(GameAction("leave")).status == "finished")
        println("San Gong: net $net from a bet that was sent twice")
    }

    /** Turns every card once, then the pairs that are left. */
    private fun solveMemory(opened: Session): Session {
        var session = opened
        val symbols =
            opened.memory!!.cards.indices.associateWith { index ->
                session = session.act(GameAction("flip", index = index))
                session.memory!!.cards[index].symbol!!
            }
        for (index in symbols.keys.sortedBy(symbols::getValue)) {
            if (session.memory!!.cards[index].state != "matched") session = session.act(GameAction("flip", index = index))
        }
        check(session.status == "finished")
        return session
    }

    fun playMemory() {
        println("Memory: ${solveMemory(create("memory")).memory!!.moves} moves")
    }

    fun playTournament(id: UUID) {
        check(tournaments.enterTournament(id).entry!!.gamesLeft == 1)
        val moves = solveMemory(once { key -> tournaments.openTournamentGame(id, key) }).memory!!.moves
        val standing = tournaments.getStandings(id).me!!
        check(standing.value == moves.toLong() && standing.rank == 1L)
        println("Tournament: first, with $moves moves")
    }
}

private fun createTournament(): UUID {
    val admin = AdminApi(url, http).apply { accessTokenProvider = { System.getenv("CARDROOM_ADMIN_TOKEN") } }
    val now = OffsetDateTime.now()
    val request =
        TournamentRequest(
            name = "Kotlin cup",
            game = "memory",
            memory = MemoryOptions(rows = 4, cols = 4),
            games = 1,
            startsAt = now,
            endsAt = now.plusHours(1),
            entryFee = ENTRY_FEE,
            prizes = listOf(Prize(fromRank = 1, toRank = 1, chips = 100)),
        )
    return once { key -> admin.adminCreateTournament(request, key) }.id
}

fun main() {
    val app = App(AccountsApi(url, http).signInAsGuest(GuestRequest(name = "Kotlin", deviceSecret = random())).token)
    app.playDouDizhu()
    app.playSanGong()
    app.playMemory()
    app.playTournament(createTournament())
}
