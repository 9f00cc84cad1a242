{{ config(unique_key=['depot', 'seq']) }}

select depot, seq from {{ source('app', 'meters') }}
{% if is_incremental() %} where seq > (select coalesce(max(seq), 0) from {{ this }}) {% endif %}
