/** Thrown to answer a request with an error code. */
final class Refusal extends Exception {
    private static final long serialVersionUID = 1;

    final String code;

    Refusal(String code, String message) {
        super(message);
        this.code = code;
    }

    static Refusal invalidRequest(String message) {
        return new Refusal("invalid_request", message);
    }
}
