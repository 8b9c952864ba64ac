import cardroom.infrastructure.ServerException
import okhttp3.Interceptor
import okhttp3.Response
import java.io.IOException
import java.util.UUID

private const val ATTEMPTS = 5
private val PASSING_STATUSES = 502..504

fun random(): String = UUID.randomUUID().toString()

/** Sends a request until it is answered. Every attempt has the same key, so it counts once. */
fun <T> once(send: (key: String) -> T): T {
    val key = random()
    for (attempt in 1..<ATTEMPTS) {
        try {
            return send(key)
        } catch (_: IOException) {
            // The request may have landed, which the key makes safe.
        } catch (refusal: ServerException) {
            if (refusal.statusCode !in PASSING_STATUSES) throw refusal
        }
        Thread.sleep(250L shl attempt)
    }
    return send(key)
}

/** Stands in for a bad network: the request lands, but its answer never arrives. */
class BadNetwork : Interceptor {
    var losesNextAnswer: Boolean = false
    var repeatsAnswered: Int = 0
        private set

    override fun intercept(chain: Interceptor.Chain): Response {
        val response = chain.proceed(chain.request())
        if (response.header("Idempotent-Replayed") == "true") repeatsAnswered++
        if (!losesNextAnswer) return response
        losesNextAnswer = false
        response.close()
        throw IOException("connection lost")
    }
}
