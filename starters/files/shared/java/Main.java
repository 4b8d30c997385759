import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.nio.charset.StandardCharsets;
import java.util.Map;

/** The request loop: one JSON request on each line of input, one JSON answer on each line of output. */
public final class Main {
    public static void main(String[] args) throws IOException {
        BufferedReader input = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        for (String line = input.readLine(); line != null; line = input.readLine()) {
            if (line.isBlank()) continue;
            System.out.println(Json.write(respond(line)));
            System.out.flush(); // The checker waits for each answer.
        }
    }

    /** Catches only refusals: any other exception is a bug, and ends the program with its stack trace. */
    private static Map<String, Object> respond(String line) {
        Map<String, Object> reply = Json.object();
        try {
            if (!(Json.read(line) instanceof Map<?, ?> request)) {
                throw Refusal.invalidRequest("a request must be a JSON object");
            }
            if (request.containsKey("id")) {
                Object id = request.get("id");
                if (!(id instanceof String || id instanceof Long)) {
                    throw Refusal.invalidRequest("id must be a string or an integer");
                }
                reply.put("id", id);
            }
            reply.putAll(Protocol.answer(request));
        } catch (Refusal refusal) {
            reply.put("error", refusal.code);
            reply.put("message", refusal.getMessage());
        }
        return reply;
    }
}
