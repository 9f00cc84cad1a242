select
    order_id,
    customer_id,
    {{ tidy('status') }} as status,
    {{ amount_REGION('cents') }} as amount,
    ordered_at,
    loaded_at
from {{ source('shop_REGION', 'orders') }}
