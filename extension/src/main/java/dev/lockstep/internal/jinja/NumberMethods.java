package dev.lockstep.internal.jinja;

import java.math.BigDecimal;
import java.math.BigInteger;
import java.math.RoundingMode;
import org.jspecify.annotations.Nullable;

/** The attributes of int, float and Decimal. */
final class NumberMethods {
    private static final Methods<BigInteger> INTEGER = new Methods<>(
            "bit_length[] bit_count[] !conjugate !as_integer_ratio !to_bytes !from_bytes", (number, call) -> (long)
                    (call.name().equals("bit_length")
                            ? number.abs().bitLength()
                            : number.abs().bitCount()));
    private static final Methods<Double> FLOAT = new Methods<>(
            "is_integer[] !conjugate !as_integer_ratio !hex !fromhex",
            (number, call) -> Double.isFinite(number) && number == Math.rint(number));
    private static final Methods<BigDecimal> DECIMAL = new Methods<>("""
            quantize(exp,rounding) normalize[] to_integral(rounding) to_integral_value(rounding) sqrt[] adjusted[]
            copy_abs[] copy_negate[] is_zero[] is_signed[] is_finite[] is_nan[] is_infinite[]
            !as_integer_ratio !as_tuple !canonical !compare !compare_signal !compare_total !compare_total_mag !conjugate
            !copy_sign !exp !fma !from_float !is_canonical !is_normal !is_qnan !is_snan !is_subnormal !ln !log10 !logb
            !logical_and !logical_invert !logical_or !logical_xor !max !max_mag !min !min_mag !next_minus !next_plus
            !next_toward !number_class !radix !remainder_near !rotate !same_quantum !scaleb !shift !to_eng_string
            !to_integral_exact
            """, NumberMethods::decimal);

    private NumberMethods() {}

    static @Nullable Object attribute(Object number, String name) {
        if (Numbers.isInteger(number)) {
            return switch (name) {
                case "real", "numerator" -> Numbers.integer(Numbers.big(number));
                case "imag" -> 0L;
                case "denominator" -> 1L;
                default -> INTEGER.bound(Numbers.big(number), name);
            };
        }
        if (name.equals("real")) {
            return number;
        }
        if (number instanceof BigDecimal decimal) {
            return name.equals("imag") ? BigDecimal.ZERO : DECIMAL.bound(decimal, name);
        }
        return name.equals("imag") ? (Object) 0.0 : FLOAT.bound((Double) number, name);
    }

    private static Object decimal(BigDecimal number, Call call) {
        return switch (call.name()) {
            case "quantize" -> number.setScale(Numbers.exact(call.get(0)).scale(), rounding(call, 1));
            case "to_integral", "to_integral_value" -> number.setScale(Math.min(0, number.scale()), rounding(call, 0));
            case "normalize" -> number.round(Arithmetic.DECIMAL).stripTrailingZeros();
            case "sqrt" -> {
                if (number.signum() < 0) {
                    throw Access.expected("a number that is not negative", number);
                }
                yield number.sqrt(Arithmetic.DECIMAL);
            }
            case "adjusted" -> number.precision() - 1L - number.scale();
            case "copy_abs" -> number.abs();
            case "copy_negate" -> number.negate();
            case "is_zero" -> number.signum() == 0;
            case "is_signed" -> number.signum() < 0;
            case "is_finite" -> true;
            case "is_nan", "is_infinite" -> false;
            default -> throw call.undeclared();
        };
    }

    private static RoundingMode rounding(Call call, int position) {
        String name = call.text(position, "ROUND_HALF_EVEN");
        for (RoundingMode mode : RoundingMode.values()) {
            if (mode != RoundingMode.UNNECESSARY && name.equals("ROUND_" + mode.name())) {
                return mode;
            }
        }
        throw JinjaException.refused("The rounding '" + name + "'");
    }
}
